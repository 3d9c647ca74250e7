"""Text as Persian speakers type it: letters, digits, dates, and numbers that must not be kept."""
