from pelleh.cli import app

app(prog_name="pelleh")
