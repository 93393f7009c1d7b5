"""From samples to the scores of HMM states."""
