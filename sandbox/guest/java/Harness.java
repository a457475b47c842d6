package hotseat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.util.*;

/** Runs a Java program, or calls a solution. Requests come on descriptor 3 and answers go to 4. */
public final class Harness {
    private static final long STACK_BYTES = 48 << 20;
    private static final int REHEARSALS = 8;
    private static final String REHEARSAL = """
            import java.util.*; import java.util.function.*; import java.util.stream.*;
            import java.io.*; import java.math.*;
            class Solution {
                public List<Integer> solve(int[] xs, String s) {
                    Map<Integer, Integer> counts = new HashMap<>();
                    for (int x : xs) counts.merge(x, 1, Integer::sum);
                    List<Integer> keys = new ArrayList<>(counts.keySet());
                    for (int i = 0; i < s.length(); i++) if (s.charAt(i) > Math.max(i, 1)) s = "" + i;
                    keys.sort((a, b) -> counts.get(b) - counts.get(a));
                    return keys.stream().limit(2).collect(Collectors.toList());
                }
            }""";

    private final Map<?, ?> entry;
    private final Class<?> owner;
    private final Map<Object, Method> methods = new HashMap<>();

    private Harness(Map<?, ?> entry, List<Class<?>> classes) {
        this.entry = entry;
        String wanted = entry.get("owner").equals("") ? "Submission" : (String) entry.get("owner");
        Class<?> found = null;
        for (Class<?> type : classes) if (type.getSimpleName().equals(wanted)) found = type;
        owner = found;
    }

    public static void main(String[] arguments) throws Exception {
        String mode = arguments.length > 0 ? arguments[0] : "";
        if (!mode.isEmpty()) rehearse(mode.equals("archive"));
        if (mode.equals("archive")) return;
        var requests = new BufferedReader(new FileReader("/dev/fd/3", UTF_8));
        var answers = new PrintStream(new FileOutputStream("/dev/fd/4"), true, UTF_8);
        if (!mode.isEmpty()) answers.println("{}");
        new Thread(null, () -> {
            try {
                serve(requests, answers);
            } catch (Throwable thrown) {
                System.err.println(describe(thrown));
                System.exit(1);
            }
        }, "main", STACK_BYTES).start();
    }

    /** Loads and warms the compiler before anyone is waiting for it. */
    private static void rehearse(boolean timed) throws Exception {
        var entry = Map.of("owner", "Solution", "name", "solve", "params", List.of(1, 2), "mutated", -1L);
        for (int round = 0; round < REHEARSALS; round++) {
            var compiler = new Compiler();
            compiler.compile(REHEARSAL);
            new Harness(entry, compiler.classes()).answer("[" + timed + ",[[1,2,2],\"ab\"],[]]");
        }
        System.gc();
    }

    private static void serve(BufferedReader requests, PrintStream answers) throws Exception {
        var plan = (Map<?, ?>) Json.parse(requests.readLine());
        var entry = (Map<?, ?>) plan.get("entry");
        var compiler = new Compiler();
        String errors = compiler.compile((String) plan.get("source"));
        Method main = errors.isEmpty() && entry == null ? findMain(compiler.classes()) : null;
        if (errors.isEmpty() && entry == null && main == null) errors = "There is no `public static void main` to run.";
        answers.println(errors.isEmpty() ? "{}" : "{\"error\":" + Json.quote(errors) + "}");
        if (!errors.isEmpty()) return;
        if (main != null) {
            Object receiver = Modifier.isStatic(main.getModifiers()) ? null : Values.blank(main.getDeclaringClass());
            main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            return;
        }
        var harness = new Harness(entry, compiler.classes());
        for (String request; (request = requests.readLine()) != null; ) {
            try {
                answers.println(harness.answer(request));
            } catch (Throwable thrown) {
                answers.println("{\"error\":" + Json.quote(describe(thrown)) + "}");
            }
        }
    }

    private static Method findMain(List<Class<?>> classes) {
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("main") && method.trySetAccessible()) return method;
            }
        }
        return null;
    }

    private static String describe(Throwable thrown) {
        while (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            thrown = thrown.getCause();
        }
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName())) return thrown + " (line " + frame.getLineNumber() + ")";
        }
        return thrown.toString();
    }

    /** Among overloads with the right number of parameters, the public one is meant. */
    private static <T extends Executable> T choose(T[] all, Object name, int count) {
        T chosen = null;
        for (T one : all) {
            boolean fits = (name == null || one.getName().equals(name)) && one.getParameterCount() == count;
            if (fits && !one.isSynthetic() && (chosen == null || Modifier.isPublic(one.getModifiers()))) chosen = one;
        }
        if (chosen == null) throw new IllegalArgumentException("a nested class must be static for the tests to make one");
        chosen.setAccessible(true);
        return chosen;
    }

    private Method method(Map<?, ?> described) {
        Object name = described.get("name");
        if (!methods.containsKey(name)) {
            methods.put(name, choose(owner.getDeclaredMethods(), name, ((List<?>) described.get("params")).size()));
        }
        return methods.get(name);
    }

    private static Object[] arguments(Executable target, List<?> given) throws ReflectiveOperationException {
        Type[] types = target.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) arguments[index] = Values.decode(given.get(index), types[index]);
        return arguments;
    }

    private String answer(String line) throws ReflectiveOperationException {
        var request = (List<?>) Json.parse(line);
        boolean timed = (Boolean) request.get(0);
        var given = (List<?>) request.get(1);
        var described = (Map<?, ?>) entry.get("methods");
        Executable first = described == null ? method(entry) : choose(owner.getDeclaredConstructors(), null, given.size());
        Object[] arguments = arguments(first, given);
        List<Map.Entry<Method, Object[]>> steps = new ArrayList<>();
        for (Object item : (List<?>) request.get(2)) {
            var call = (List<?>) item;
            Method method = method((Map<?, ?>) described.get(call.get(0)));
            steps.add(Map.entry(method, arguments(method, call.subList(1, call.size()))));
        }
        // Finding these takes longer than a small call does, so it is not timed.
        Object receiver = described != null || Modifier.isStatic(first.getModifiers()) ? null : Values.blank(owner);
        var clock = timed ? ManagementFactory.getThreadMXBean() : null;
        long started = timed ? clock.getCurrentThreadCpuTime() : 0;
        Object result;
        if (first instanceof Method method) {
            result = method.invoke(receiver, arguments);
        } else {
            Object made = ((Constructor<?>) first).newInstance(arguments);
            List<Object> results = new ArrayList<>();
            for (var step : steps) results.add(step.getKey().invoke(made, step.getValue()));
            result = results;
        }
        long ended = timed ? clock.getCurrentThreadCpuTime() : 0;
        if (timed) return "{\"ns\":" + (ended - started) + "}";
        int mutated = ((Long) entry.get("mutated")).intValue();
        var out = new StringBuilder("{\"value\":");
        Values.encode(mutated >= 0 ? arguments[mutated] : result, out);
        return out.append('}').toString();
    }
}
