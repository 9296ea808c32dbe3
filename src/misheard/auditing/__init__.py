"""Find the trouble in call logs that have no labels and no references.

`fields` finds the values in the agent's tool calls, `dialogue` reads a call with the one grammar, `given` finds the
caller's value for a field, and `tracing` follows each argument to its source. `calls` does that for a call, `running`
for many, and `summary` adds them up.
"""
