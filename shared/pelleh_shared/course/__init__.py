"""The terms and file formats that lessons and the question bank have in common."""
