"""Class exams: the teacher's questions, the schedule, each learner's paper, and item analysis."""
