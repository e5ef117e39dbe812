"""How each event looks and sounds. A script changes what is shown only once its cause has landed."""
