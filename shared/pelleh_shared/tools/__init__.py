"""The assistant's tools: a second way into the same requests and commands that the pages use."""
