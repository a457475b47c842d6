package hotseat;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Compiles one source in memory, and loads the classes that come of it. */
final class Compiler extends ClassLoader {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "5");

    private final Map<String, ByteArrayOutputStream> compiled = new LinkedHashMap<>();

    /** Returns the errors, or "" when there are none. */
    String compile(String source) {
        var unit = new SimpleJavaFileObject(URI.create("memory:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return source; }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        var files = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                compiled.put(name, new ByteArrayOutputStream());
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override public OutputStream openOutputStream() { return compiled.get(name); }
                };
            }
        };
        var found = new DiagnosticCollector<JavaFileObject>();
        if (JAVAC.getTask(new StringWriter(), files, found, OPTIONS, null, List.of(unit)).call()) return "";
        StringJoiner errors = new StringJoiner("\n").setEmptyValue("The compiler gave up on this source.");
        for (var diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add("line " + diagnostic.getLineNumber() + ": " + diagnostic.getMessage(Locale.ROOT));
            }
        }
        return errors.toString();
    }

    List<Class<?>> classes() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : compiled.keySet()) classes.add(loadClass(name));
        return classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!compiled.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] code = compiled.get(name).toByteArray();
        return defineClass(name, code, 0, code.length);
    }
}
