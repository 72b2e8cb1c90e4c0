"""What packaging/prove.py does. It knows the app only from outside, as a user does."""
