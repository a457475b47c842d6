"""What a person has shown over time, and what to practise next."""
