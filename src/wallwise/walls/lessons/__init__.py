"""The lessons: tiny boards, each won by doing one thing. The learner is always seat 0."""
