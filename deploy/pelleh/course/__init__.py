"""Tools for course authors. Only here do the teaching text and the keys meet."""
