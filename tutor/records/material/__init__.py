"""What a learner practises from: lessons, clips, readings and reviews."""
