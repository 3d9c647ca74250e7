"""An attempt: one quiz drawn for one learner, and its verdicts."""
