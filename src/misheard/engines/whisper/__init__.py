"""Local Whisper, through faster-whisper."""
