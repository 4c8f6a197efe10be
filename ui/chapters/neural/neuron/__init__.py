"""The lab `neuron`."""
