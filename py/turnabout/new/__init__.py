"""New: the form that makes a puzzle or a set. The generators are in maze/ and picture/."""
