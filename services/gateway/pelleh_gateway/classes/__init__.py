"""Classes, assignments and exams, for teachers and their learners."""
