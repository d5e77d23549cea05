"""Stage 8: the fortress on the Moon, stamped into height maps and lit without ray-tracing."""
