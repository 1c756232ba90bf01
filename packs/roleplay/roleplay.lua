-- Each module declares the commands of one subject.
require "appearance"
require "poses"
require "speaking"
