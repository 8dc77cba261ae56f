"""From traces to facts about a GameGrid program. Nothing here gives or takes points."""
