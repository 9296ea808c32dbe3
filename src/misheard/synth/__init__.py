"""Hard test sets from a seed: scripts in English, and with the `synth` extra their audio."""
