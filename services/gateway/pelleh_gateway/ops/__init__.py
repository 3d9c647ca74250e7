"""Running the installation: the dashboard, the stop switch, incidents, ratings and complaints."""
