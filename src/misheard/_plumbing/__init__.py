"""What any program needs and no user imports: files, settings, processes, checked arguments and figures as text."""
