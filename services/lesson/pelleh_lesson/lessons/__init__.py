"""Delivering a lesson, fitted to the learner."""
