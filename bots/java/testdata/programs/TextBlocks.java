import java.util.*;
import static java.lang.Math.*;
import static java.lang.System.out;
import static java.util.Map.entry;

public class TextBlocks {
    public static void main(String... args) {
        String map = """
            #####
              #.S\t"q"   
            one \
            line\s

            \""" end
          """;
        out.print(map.replace(' ', '_'));
        out.println("""
                %s has %d""".formatted("Ann", max(3, abs(-9))));
        map.lines().map(String::strip).filter(l -> !l.isBlank()).forEach(out::println);
        out.println(floor(PI) + " " + Map.ofEntries(entry("k", 1)) + " " + "a\nb".indent(2) + "é€😀".length() + "😀".codePointAt(0) + " é€😀");
        final String part = "ab"; String loose = "ab";
        out.println((part + "c" == "abc") + " " + (loose + "c" == "abc") + " " + ((loose + "c").intern() == "abc") + " " + (new String("ab") == loose));
    }
}
