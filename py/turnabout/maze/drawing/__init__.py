"""A maze as a street map, in colour or as line art."""
