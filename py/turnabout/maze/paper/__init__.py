"""A maze on paper: as an exercise, in line art, and as signs to walk through."""
