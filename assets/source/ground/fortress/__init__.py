"""The fortress on the Moon, stamped into height maps and lit without ray-tracing."""
