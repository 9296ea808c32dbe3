"""What runs inside an agent, on its tool calls.

`conversations` reads a call in progress, `rulings` traces a tool call as the audit does, and `telling` words that.
`guard` makes that safe in a live call, and `livekit` and `pipecat` put it in front of a tool.
"""
