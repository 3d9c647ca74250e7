"""Classes: who teaches and who has joined, their groups, announcements and assignments, and reports on them."""
