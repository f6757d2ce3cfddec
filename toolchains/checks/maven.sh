# Maven builds the starter project on JDK 25 and 17, and keeps its protocol current.
copy_project starter

JAVA_HOME=$JDK_25 maven compile
play_starter target/classes "$JDK_25/bin/java" >/dev/null

rm -rf target
maven compile

classes=target/classes
rebuild() { maven compile; }
follows_usual_changes
follows_a_constant_of_a_nested_type
