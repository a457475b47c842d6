package hotseat;

import java.lang.reflect.*;
import java.math.BigInteger;
import java.util.*;

/** Between parsed JSON and whichever types the candidate declared. */
final class Values {
    private static final int MOST_NODES = 500_000;

    static Object decode(Object value, Type declared) throws ReflectiveOperationException {
        if (declared instanceof WildcardType wildcard) declared = wildcard.getUpperBounds()[0];
        if (value == null || declared instanceof TypeVariable || declared == Object.class) return value;
        Class<?> type = raw(declared);
        Type[] inner = declared instanceof ParameterizedType generic
                ? generic.getActualTypeArguments() : new Type[] {Object.class, Object.class};
        if (value instanceof String text) {
            if (type == char[].class) return text.toCharArray();
            if ((type == char.class || type == Character.class) && text.length() == 1) return text.charAt(0);
            if (Number.class.isAssignableFrom(type)) value = Long.valueOf(text); // a map's key
        }
        if (value instanceof Number number) {
            if (type == double.class || type == Double.class) return number.doubleValue();
            if (type == float.class || type == Float.class) return number.floatValue();
            if (type == BigInteger.class) return new BigInteger(number.toString());
            if (type == int.class || type == Integer.class) {
                if (number.doubleValue() == number.intValue()) return number.intValue();
                throw new ArithmeticException(number + " does not fit in the int that you declared");
            }
        }
        if (value instanceof Map<?, ?> entries && Map.class.isAssignableFrom(type)) {
            Map<Object, Object> map = type.isAssignableFrom(HashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
            for (var entry : entries.entrySet()) map.put(decode(entry.getKey(), inner[0]), decode(entry.getValue(), inner[1]));
            return map;
        }
        if (!(value instanceof List<?> items)) return value;
        if (type.isArray()) {
            Type item = declared instanceof GenericArrayType array ? array.getGenericComponentType() : type.getComponentType();
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, decode(items.get(index), item));
            return array;
        }
        if (Iterable.class.isAssignableFrom(type)) {
            Collection<Object> all = type.isAssignableFrom(ArrayList.class) ? new ArrayList<>()
                    : type.isAssignableFrom(HashSet.class) ? new LinkedHashSet<>() : new LinkedList<>();
            for (Object item : items) all.add(decode(item, inner[0]));
            return all;
        }
        return links(type).isEmpty() ? value : nodes(items, type);
    }

    static void encode(Object value, StringBuilder out) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Map<?, ?> map) {
            String comma = "";
            out.append('{');
            for (var entry : map.entrySet()) {
                encode(entry.getValue(), out.append(comma).append(Json.quote(String.valueOf(entry.getKey()))).append(':'));
                comma = ",";
            }
            out.append('}');
        } else if (value instanceof Iterable<?> || value.getClass().isArray() || !links(value.getClass()).isEmpty()) {
            String comma = "";
            out.append('[');
            for (Object item : items(value)) {
                encode(item, out.append(comma));
                comma = ",";
            }
            out.append(']');
        } else {
            out.append(Json.quote(value.toString()));
        }
    }

    /** Calls the constructor with the fewest parameters, giving it zeros. */
    static Object blank(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> simplest = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (simplest == null || constructor.getParameterCount() < simplest.getParameterCount()) simplest = constructor;
        }
        List<Object> zeros = new ArrayList<>();
        for (Class<?> param : simplest.getParameterTypes()) {
            boolean isOuter = param == type.getEnclosingClass();
            zeros.add(isOuter ? blank(param) : Array.get(Array.newInstance(param, 1), 0));
        }
        simplest.setAccessible(true);
        return simplest.newInstance(zeros.toArray());
    }

    private static Class<?> raw(Type type) {
        if (type instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** A node's fields that point at other nodes. */
    private static List<Field> links(Class<?> type) throws ReflectiveOperationException {
        if (type.getClassLoader() == null) return List.of();
        List<Field> links = new ArrayList<>();
        for (String name : List.of("next", "left", "right")) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) links.add(field);
            }
        }
        return links;
    }

    /** The field that holds a node's number, whatever it is called. */
    private static Field content(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getType() != type && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) return field;
        }
        throw new IllegalArgumentException(type.getSimpleName() + " has no field for its value");
    }

    /** A linked list is a tree in level order whose nodes have one child. */
    private static Object nodes(List<?> items, Class<?> type) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        List<Field> links = links(type);
        Field content = content(type);
        for (Object item : items) {
            Object node = item == null ? null : blank(type);
            if (node != null) content.set(node, decode(item, content.getGenericType()));
            nodes.add(node);
        }
        int child = 1;
        for (Object node : nodes) {
            for (Field link : links) if (node != null && child < nodes.size()) link.set(node, nodes.get(child++));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static Iterable<?> items(Object value) throws ReflectiveOperationException {
        if (value instanceof Iterable<?> items) return items;
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
            return items;
        }
        List<Field> links = links(value.getClass());
        Field content = content(value.getClass());
        items.add(value);
        for (int index = 0; index < items.size(); index++) {
            Object node = items.get(index);
            if (index > MOST_NODES) throw new IllegalStateException("the nodes that came back form a cycle");
            if (node == null) continue;
            for (Field link : links) items.add(link.get(node));
            items.set(index, content.get(node));
        }
        return items;
    }
}
