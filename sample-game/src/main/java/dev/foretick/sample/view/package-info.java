/** The window: it reads the entities' views, queues input, and never writes a state. */
package dev.foretick.sample.view;
