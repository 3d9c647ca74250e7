"""Writing practice, and the errors that a learner keeps making."""
