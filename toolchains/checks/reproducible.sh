# The installed jars are, byte for byte, those that "mvn verify" made.
for module in annotations runtime processor kryo; do
  for kind in "" -sources -javadoc; do
    installed=$(jar_of "$module")
    cmp "$root/$module/target/foretick-$module-$version$kind.jar" "${installed%.jar}$kind.jar"
  done
done
