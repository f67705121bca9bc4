"""HTML for the pages and the scan report."""
