"""Reading people's word lists, spelling lists and class lists."""
