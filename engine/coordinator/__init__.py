"""The Coordinator: plain code that awaits graders, models and jobs on behalf of the pure interview."""
