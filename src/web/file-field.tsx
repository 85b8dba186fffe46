import { FieldError } from "./fields.tsx";

interface FileFieldProps {
  name: string;
  label: string;
  accept: string;
  error?: string;
}

export function FileField({ name, label, accept, error }: FileFieldProps) {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <input
        id={name}
        name={name}
        type="file"
        accept={accept}
        autofocus={Boolean(error)}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${name}-error` : undefined}
      />
      <FieldError name={name} error={error} />
    </div>
  );
}
