"""Qt glue between the screens and the rest: signals, item models, clocks, jobs, sound and saving."""
