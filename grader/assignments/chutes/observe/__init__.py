"""From traces to facts about a Chutes program. Nothing here gives or takes points."""
