"""What the store says about the fleet as a whole: figures, alerts and data health."""
