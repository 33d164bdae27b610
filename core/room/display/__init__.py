"""What each audience may see, what each place is due, and what delivery reports back."""
