"""The lab `perceptron`."""
