"""Playing on phones: a server for the page in resources/phone, and what each device is sent."""
