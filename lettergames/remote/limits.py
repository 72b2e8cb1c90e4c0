"""How much a device may ask of the laptop. docs/developers/phones.md lists these."""

MESSAGE_BYTES = 1_024
MESSAGES_A_SECOND, MESSAGE_BURST = 20, 60
CONNECTIONS = 200  # of any kind; macOS gives an app 256 open files
DEVICES = 120  # that have been let in
STRANGERS = 40  # open pages that have not been let in
HELLO_SECONDS = 10  # for a new connection to fetch its file, or to send its first message
UNSENT_MESSAGES = 200  # to a device that has stopped reading
NAME_LENGTH = 20
