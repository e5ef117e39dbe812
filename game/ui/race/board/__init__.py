"""The course in a race: the camera, the runners and the lit spaces."""
