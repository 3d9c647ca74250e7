"""The assistant, which has tools, and the study chat, which has none."""
