"""The read-only view of one take. Importing `view` brings in pyqtgraph, which takes 0.5 s."""
