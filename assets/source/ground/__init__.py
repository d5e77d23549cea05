"""The scrolling ground. The modules here serve every stage; each subfolder but props/ lays out one stage."""
