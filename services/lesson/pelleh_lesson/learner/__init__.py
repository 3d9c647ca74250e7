"""The learner's stream: the events and state that plans, lessons and quizzes decide on."""
